// A request that a client is given to send is not request data.
package sample

import (
	"io"
	"net/http"
)

type Client struct{ inner *http.Client }

func (c *Client) Send(request *http.Request) ([]byte, error) {
	query := request.URL.Query()
	query.Set("format", "json")
	request.URL.RawQuery = query.Encode()
	response, err := c.inner.Do(request)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(response.Body)
}
